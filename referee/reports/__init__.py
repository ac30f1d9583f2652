"""Documents made from a campaign: text, JSON, sheets and the after-action page."""
