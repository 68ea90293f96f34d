#!/usr/bin/env python
from splinkscore.cli import main

if __name__ == "__main__":
    main()
