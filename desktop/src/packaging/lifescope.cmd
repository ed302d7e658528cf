@echo off
rem Runs Lifescope from an unpacked archive.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" "@%~dp0lib\jvm.options" -jar "%~dp0lib\lifescope.jar" %*
