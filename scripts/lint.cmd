@"%~dp0run.cmd" lint %*
