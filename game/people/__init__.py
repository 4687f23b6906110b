"""Who plays: their names, their seats as they change hands, their figures and trophies."""
