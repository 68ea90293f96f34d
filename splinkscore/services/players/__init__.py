"""What people do to profiles: matching, claiming, hiding and anonymising."""
