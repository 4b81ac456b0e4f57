@echo off
rem Double-click this to play. It finds a Python, and firmware\launcher.py does the rest.
setlocal
title Spuddle
if not exist "%~dp0firmware\launcher.py" goto still_zipped

set "python=py -3"
%python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel% equ 0 goto play

set "python=python"
%python% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel% equ 0 goto play

echo Spuddle needs Python 3.11 or later, which is free.
echo Get it from https://www.python.org/downloads/windows/ and install it.
echo Then double-click this file again.
goto failed

:still_zipped
echo The rest of Spuddle is not beside this file.
echo Right-click the zip file, choose Extract All, and double-click this file in the new folder.
goto failed

:play
%python% "%~dp0firmware\launcher.py" %*
if %errorlevel% equ 0 exit /b 0

:failed
rem The window would otherwise close before anyone could read why.
pause
exit /b 1
