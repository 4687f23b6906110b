"""Setting up a party: the rules, the seats, and the lesson in Feel."""
