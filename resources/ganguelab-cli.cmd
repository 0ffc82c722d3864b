@echo off
rem The command line of an installed GangueLab, run by its own Electron as plain Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0GangueLab.exe" "%~dp0resources\app\out\main\cli.js" %*
