@"%~dp0run.cmd" test %*
