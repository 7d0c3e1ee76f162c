@"%~dp0run.cmd" dev %*
