from splinkscore.cli import main

main()
