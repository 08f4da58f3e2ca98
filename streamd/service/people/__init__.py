"""Enrolment and corrections, as the command line and the console share them."""
