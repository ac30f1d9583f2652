"""What a 'Mech or the referee may do now. A front end offers these, and turns the answers into a line."""
