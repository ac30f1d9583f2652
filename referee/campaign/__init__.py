"""What front ends and programs call: open a campaign, enter a line, ask."""
