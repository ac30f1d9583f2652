"""The notation: from typed lines to commands, and back. Each verb is one record in `verbs/`."""
