"""The stored form of what must outlive a release: log entries, designs and maps."""
