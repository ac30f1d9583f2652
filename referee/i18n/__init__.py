"""Messages and terms in English and French: the one place where codes become words."""
