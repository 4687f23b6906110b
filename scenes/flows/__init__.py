"""The modes: which scene follows which."""
