; The Windows installer: makensis -WX -DPROGRAM=handfoot.exe -DFILE=handfoot-setup.exe installer.nsi

Target amd64-unicode
!include MUI2.nsh

Name handfoot
OutFile "${FILE}"
RequestExecutionLevel admin
; The service runs as the system, so its program goes where only an administrator can change it.
InstallDir "$PROGRAMFILES64\handfoot"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\handfoot"
; This folder is on every user's PATH already.
!define COMMAND "$LOCALAPPDATA\Microsoft\WindowsApps\handfoot.cmd"

!define MUI_FINISHPAGE_RUN "$INSTDIR\handfoot.exe"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
    SetOutPath $INSTDIR
    ; At an update the service has the old program open. Otherwise these two fail, harmlessly.
    nsExec::Exec '"$INSTDIR\handfoot.exe" service control stop .'
    Pop $0
    File /oname=handfoot.exe "${PROGRAM}"
    nsExec::Exec '"$INSTDIR\handfoot.exe" service control start .'
    Pop $0

    CreateShortcut "$SMPROGRAMS\handfoot.lnk" "$INSTDIR\handfoot.exe"
    CreateDirectory "$LOCALAPPDATA\Microsoft\WindowsApps"
    FileOpen $0 "${COMMAND}" w
    FileWrite $0 '@"$INSTDIR\handfoot.exe" %*$\r$\n'
    FileClose $0
    WriteUninstaller "$INSTDIR\uninstall.exe"
    WriteRegStr HKLM "${UNINSTALL_KEY}" DisplayName handfoot
    WriteRegStr HKLM "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; The games stay in the data folder.
Section Uninstall
    nsExec::Exec '"$INSTDIR\handfoot.exe" service remove'
    Pop $0
    Delete "$SMPROGRAMS\handfoot.lnk"
    Delete "${COMMAND}"
    Delete "$INSTDIR\handfoot.exe"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    DeleteRegKey HKLM "${UNINSTALL_KEY}"
SectionEnd
