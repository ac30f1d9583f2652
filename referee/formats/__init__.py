"""One module per file format, and the catalogue of designs and maps."""
