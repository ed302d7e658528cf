@echo off
rem Runs Lifescope from a checkout, first building whatever is missing or stale.
setlocal DisableDelayedExpansion
set "LIFESCOPE_CHECKOUT=%~dp0"
set "jar=%~dp0desktop\target\quick\lifescope.jar"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

if not exist "%jar%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:LIFESCOPE_CHECKOUT; $built = (Get-Item -LiteralPath $env:jar).LastWriteTime; $sources = @(Get-Item pom.xml, core\pom.xml, desktop\pom.xml) + @(Get-ChildItem -Recurse core\src\main, desktop\src\main, assets); exit @($sources | Where-Object LastWriteTime -gt $built).Count" <nul
if not errorlevel 1 goto run

:build
echo lifescope: building 1>&2
call mvn --batch-mode --quiet --file "%~dp0pom.xml" -Dquick -Dmaven.test.skip package 1>&2 <nul
if errorlevel 1 exit /b 1

:run
set "batch="
for %%c in (run identify find render soup) do if "%~1"=="%%c" set batch="@%~dp0assets\jvm-batch.options"
if "%~1"=="animate" set batch="@%~dp0assets\jvm-film.options"

rem cmd removes a caret each time it reads a line, so 2^100 becomes 2100. The program is told what can still be
rem seen of the typed words, and refuses an argument that has lost one. A caller such as PowerShell leaves them
rem in CMDCMDLINE, and a doubled caret arrives here as one. Words in quotes are safe, and are passed over.
set "words="
:readWord
set word=%1.
if "%word:"=_%"=="." goto wordsRead
if not "%word:"=_%"=="%word:"=%" goto skipWord
set "words=%words% %1"
:skipWord
shift /1
goto readWord
:wordsRead
setlocal EnableDelayedExpansion
set "LIFESCOPE_TYPED=!CMDCMDLINE! !words!"
setlocal DisableDelayedExpansion

"%java%" "@%~dp0assets\jvm.options" %batch% -jar "%jar%" %*
exit /b %errorlevel%
