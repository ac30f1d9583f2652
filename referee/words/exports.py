"""The sentence for each refusal and notice of printing and exporting."""

MESSAGES: dict[str, str] = {}
