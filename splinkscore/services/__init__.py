"""Every write. One public function is one user's action and one transaction."""
