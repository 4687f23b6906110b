"""What deal, turn and reveal share: public events as motion and sound."""
