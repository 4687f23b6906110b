"""How each game looks and reads on screen: its room, rules text, props and ending."""
