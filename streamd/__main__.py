"""`python -m streamd` runs the command line."""

from streamd.cli import main

if __name__ == "__main__":
    main()
