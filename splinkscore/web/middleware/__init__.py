"""What wraps every request or socket."""
