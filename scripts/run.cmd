@echo off
rem Finds a Python that is new enough, and runs run.py with it. run.sh does the same elsewhere.
setlocal
set "check=import sys; sys.exit(sys.version_info < (3, 11))"

set found="%PYTHON%"
if not defined PYTHON goto launcher
call %found% -c "%check%" >nul 2>&1
if %errorlevel% equ 0 goto run

:launcher
set found=py -3
call %found% -c "%check%" >nul 2>&1
if %errorlevel% equ 0 goto run

set found=python
call %found% -c "%check%" >nul 2>&1
if %errorlevel% equ 0 goto run

echo Ten Steps needs Python 3.11 or newer. Install one from python.org, or set PYTHON to its path. 1>&2
exit /b 1

:run
%found% "%~dp0run.py" %*
exit /b %errorlevel%
