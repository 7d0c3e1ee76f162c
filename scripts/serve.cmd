@"%~dp0run.cmd" serve %*
