"""Referees a BlogNomic dynasty from the rules on its wiki."""
