"""Table notation: text to commands and back."""
