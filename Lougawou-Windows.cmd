@echo off
rem Double-click this on Windows. It installs Lougawou the first time, starts it and opens the browser.
rem This file stays in ASCII with CRLF, which cmd reads the same under every code page.
setlocal DisableDelayedExpansion
title Lougawou
pushd "%~dp0"
if not exist scripts\install.py goto still_zipped

rem Each is tried by running it, which the Microsoft Store's stand-in for python fails.
set "unsuited="
set "launch="
call :try .venv\Scripts\python.exe
if defined PYTHON call :try "%PYTHON%"
if defined PYTHON goto tried
call :try py -3
call :try python
for %%v in (3.15 3.14 3.13 3.12 3.11) do call :try py -%%v
rem A Python that was installed a moment ago may not be on PATH yet.
for %%v in (15 14 13 12 11) do call :try_folders %%v
:tried
if not defined launch goto no_python

%launch% scripts\install.py
if not "%errorlevel%"=="0" goto failed
.venv\Scripts\python.exe manage.py serve --open %*
if "%errorlevel%"=="0" exit /b 0
goto failed

:try_folders
call :try "%LOCALAPPDATA%\Programs\Python\Python3%1\python.exe"
call :try "%LOCALAPPDATA%\Python\pythoncore-3.%1-64\python.exe"
call :try "%ProgramFiles%\Python3%1\python.exe"
exit /b

:try
if defined launch exit /b
%* scripts\pythons.py <nul >nul 2>nul
if "%errorlevel%"=="0" set launch=%*
if "%errorlevel%"=="42" set unsuited=%*
exit /b

:no_python
chcp 65001 >nul
type scripts\no-python.txt
if not defined unsuited goto failed
echo.
echo Sur cet ordinateur / On this computer:
%unsuited% scripts\pythons.py
goto failed

:still_zipped
echo Faites un clic droit sur le ZIP, choisissez "Extraire tout", puis ouvrez ce fichier dans le nouveau dossier.
echo Right-click the ZIP, choose "Extract All", then open this file in the new folder.

:failed
echo.
pause
exit /b 1
