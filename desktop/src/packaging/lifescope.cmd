@echo off
rem Runs Lifescope from an unpacked archive.
setlocal DisableDelayedExpansion
set "lib=%~dp0lib"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "batch="
for %%c in (run identify find render soup) do if "%~1"=="%%c" set batch="@%lib%\jvm-batch.options"
if "%~1"=="animate" set batch="@%lib%\jvm-film.options"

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

call :findClassData
"%java%" "@%lib%\jvm.options" %batch% %classData% -jar "%lib%\lifescope.jar" %*
exit /b %errorlevel%

rem Sets classData to the option that starts Java from an archive of ready-loaded classes, first making one if
rem need be, or to nothing where none can be made.
:findClassData
set "classData="
if not defined LOCALAPPDATA exit /b 0

rem An archive suits only the JVM and the jar that made it, so its path spells out both.
set "javaFile=%java%.exe"
if not defined JAVA_HOME for %%j in (java.exe) do set "javaFile=%%~$PATH:j"
if not exist "%javaFile%" exit /b 0
for %%j in ("%javaFile%") do set "stamp=%%~zj-%%~tj"
for %%j in ("%lib%\lifescope.jar") do set "stamp=%stamp%-%%~zj-%%~tj"
set "stamp=%stamp:/=%"
set "stamp=%stamp::=%"
for %%j in ("%lib%\lifescope.jar") do set "cache=%LOCALAPPDATA%\Lifescope\class-data%%~pj%stamp: =%"
if exist "%cache%" goto found

rem The folder stays even if the rest fails, so that a JVM which cannot make archives is tried only once.
mkdir "%cache%" >nul 2>nul
if not exist "%cache%" exit /b 0
setlocal
set "JDK_JAVA_OPTIONS="
set "JAVA_TOOL_OPTIONS="
set "_JAVA_OPTIONS="
set "work=%cache%\work%RANDOM%"
mkdir "%work%"
>"%work%\sample.rle" echo x = 7, y = 3, rule = Sample
>>"%work%\sample.rle" echo bA$3bA$2B2b3A!
>>"%work%\sample.rle" echo @RULE Sample
>>"%work%\sample.rle" echo @TABLE
>>"%work%\sample.rle" echo n_states:3
>>"%work%\sample.rle" echo neighborhood:Moore
>>"%work%\sample.rle" echo symmetries:rotate4
>>"%work%\sample.rle" echo var a={1,2}
>>"%work%\sample.rle" echo 0,a,0,0,0,0,0,0,0,a
"%java%" "@%lib%\jvm.options" "@%lib%\jvm-batch.options" "-XX:DumpLoadedClassList=%work%\classes" -jar "%lib%\lifescope.jar" run "%work%\sample.rle" --rule B3/S23 -g 5000 --json -o "%work%\sample.mc.gz" <nul >nul 2>nul
"%java%" "@%lib%\jvm.options" -Xshare:dump "-XX:SharedClassListFile=%work%\classes" "-XX:SharedArchiveFile=%work%\archive" -cp "%lib%\lifescope.jar" <nul >nul 2>nul
if not errorlevel 1 move /y "%work%\archive" "%cache%\lifescope.jsa" >nul 2>nul
rmdir /s /q "%work%" >nul 2>nul
endlocal

:found
if not exist "%cache%\lifescope.jsa" exit /b 0
set classData="-XX:SharedArchiveFile=%cache%\lifescope.jsa"
exit /b 0
