@echo off
rem Runs Lifescope from an unpacked archive.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "batch="
for %%c in (run identify render soup) do if "%~1"=="%%c" set batch="@%~dp0lib\jvm-batch.options"
"%java%" "@%~dp0lib\jvm.options" %batch% -jar "%~dp0lib\lifescope.jar" %*
