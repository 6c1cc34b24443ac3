@echo off
rem Starts Donguri with a class-data archive from the user's cache folder, which more than halves the time to start.
rem This script only names the archive. ClassArchive, in the jar, makes it when it is missing or the JVM refuses it.
rem Paths are expanded only within quotes and outside blocks, since they may hold brackets and ampersands.
setlocal EnableExtensions DisableDelayedExpansion
for %%F in ("%~dp0..\lib\donguri-all.jar") do set "DONGURI_JAR=%%~fF"

set "DONGURI_JAVA="
if defined JAVA_HOME goto fromJavaHome
for %%F in (java.exe) do set "DONGURI_JAVA=%%~$PATH:F"
if defined DONGURI_JAVA goto nameArchive
>&2 echo donguri: cannot find java; install Java 17 or later, or set JAVA_HOME
exit /b 2

:fromJavaHome
set "DONGURI_JAVA=%JAVA_HOME:"=%"
set "DONGURI_JAVA=%DONGURI_JAVA%\bin\java.exe"
if exist "%DONGURI_JAVA%" goto nameArchive
>&2 echo donguri: JAVA_HOME has no bin\java.exe
exit /b 2

:nameArchive
set "DONGURI_FLAGS="
if not defined LOCALAPPDATA goto run
set "DONGURI_GIVEN=. %JAVA_OPTS% %JDK_JAVA_OPTIONS% %JAVA_TOOL_OPTIONS% %_JAVA_OPTIONS%"
set "DONGURI_GIVEN=%DONGURI_GIVEN:"=%"
if not "%DONGURI_GIVEN:-Xshare=%"=="%DONGURI_GIVEN%" goto run
if not "%DONGURI_GIVEN:SharedArchive=%"=="%DONGURI_GIVEN%" goto run
if not "%DONGURI_GIVEN:ArchiveClasses=%"=="%DONGURI_GIVEN%" goto run
if not "%DONGURI_GIVEN:-XX:AOT=%"=="%DONGURI_GIVEN%" goto run
for %%F in ("%DONGURI_JAR%") do set "DONGURI_KEY=%%~zF-%%~tF"
for %%F in ("%DONGURI_JAVA%") do set "DONGURI_KEY=%DONGURI_KEY%-%%~zF-%%~tF"
set "DONGURI_KEY=%DONGURI_KEY:/=%"
set "DONGURI_KEY=%DONGURI_KEY::=%"
set "DONGURI_KEY=%DONGURI_KEY: =%"
set "DONGURI_ARCHIVE=%LOCALAPPDATA%\donguri\%DONGURI_KEY%.jsa"
rem The JVM takes a semicolon for the end of the archive's name.
if not "%DONGURI_ARCHIVE:;=%"=="%DONGURI_ARCHIVE%" goto run
set DONGURI_FLAGS="-Dio.donguri.archive=%DONGURI_ARCHIVE%"
rem Given an archive that is not there, the JVM would go without its own too.
if not exist "%DONGURI_ARCHIVE%" goto run
set DONGURI_FLAGS=%DONGURI_FLAGS% "-XX:SharedArchiveFile=%DONGURI_ARCHIVE%" -XX:+VerifySharedSpaces "-Xlog:cds*=off"

:run
"%DONGURI_JAVA%" -XX:-UsePerfData %DONGURI_FLAGS% %JAVA_OPTS% -jar "%DONGURI_JAR%" %*
exit /b %ERRORLEVEL%
