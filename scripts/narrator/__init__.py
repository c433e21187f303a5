"""What `scripts/record-narrator` runs. See docs/narrator.md."""
