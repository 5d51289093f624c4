@echo off
rem Let a double click open saved games with the program in this folder, for this user only.
set "KEY=HKCU\Software\Classes"
reg add "%KEY%\.bridgehead" /ve /d Bridgehead.Save /f
reg add "%KEY%\Bridgehead.Save" /ve /d "Bridgehead saved game" /f
reg add "%KEY%\Bridgehead.Save\DefaultIcon" /ve /d "%~dp0bridgehead.exe,0" /f
reg add "%KEY%\Bridgehead.Save\shell\open\command" /ve /d "\"%~dp0bridgehead.exe\" open --in-window \"%%1\"" /f
