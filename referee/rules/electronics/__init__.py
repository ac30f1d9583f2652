"""The equipment whose effect depends on where the other units stand: ECM, C3, spotters and the like."""
