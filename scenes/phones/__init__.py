"""The big screen's side of phones: letting them in, and waiting for one that is missing."""
