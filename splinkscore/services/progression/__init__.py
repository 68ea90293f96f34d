"""What a result sets off: who goes on, which matches are made or voided, and who is called."""
