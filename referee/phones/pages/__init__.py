"""From the views to a seat's HTML. Every word is chosen here; the templates hold none."""
