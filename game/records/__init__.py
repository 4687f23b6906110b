"""Games as JSON, and the reading and writing of JSON files."""
