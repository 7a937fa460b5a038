; Installs for one user, with no admin rights. The script "package" defines VERSION, FILES, LISTS and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define FILE_TYPE "SnakeGarden.Pack"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\SnakeGarden"

Name "Snake Garden"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Snake Garden"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Snake Garden ${VERSION}"
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Snake Garden"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Snake Garden Setup"
VIAddVersionKey LegalCopyright "The Snake Garden contributors. MIT licence."

!define MUI_ICON "../../resources/icons/snakegarden.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_DIRECTORYPAGE_TEXT_TOP "Snake Garden will be installed for you alone, so it needs no admin rights.$\n$\nIt gets an entry in your Start menu, and a double click on a .snakepack file will open it."
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Snake Garden will be removed from this PC. Your own packs and exports stay where they are."
!define MUI_WELCOMEFINISHPAGE_BITMAP "../../resources/icons/installer.bmp"
!define MUI_FINISHPAGE_TITLE "Snake Garden is ready"
!define MUI_FINISHPAGE_TEXT "You will find it in your Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\snakegarden.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Open Snake Garden now"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program's files can be neither replaced nor removed, and half a job would break it.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\snakegarden.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\snakegarden.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Snake Garden is open. Save your work and close it, then click Retry." /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro AnnounceFileTypes
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
    !insertmacro WaitUntilClosed
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    ; Uninstalling removes the examples, so a teacher's changes to one must be saved elsewhere.
    !include "${LISTS}/protect.nsh"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Snake Garden.lnk" "$INSTDIR\snakegarden.exe"

    WriteRegStr HKCU "${CLASSES}\.snakepack" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Snake Garden pack"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\snakegarden.exe,0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\snakegarden.exe" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Snake Garden"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\snakegarden.exe,0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${LISTS}/remove.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Snake Garden.lnk"

    ; Another program may have taken the extension over since.
    ReadRegStr $0 HKCU "${CLASSES}\.snakepack" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegKey HKCU "${CLASSES}\.snakepack"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    !insertmacro AnnounceFileTypes
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    DeleteRegKey HKCU "Software\snakegarden"

    ; These go only if they are empty: recovery files and class notes are a teacher's work.
    RMDir "$LOCALAPPDATA\snakegarden\snakegarden\recovery"
    RMDir "$LOCALAPPDATA\snakegarden\snakegarden\class-notes"
    RMDir "$LOCALAPPDATA\snakegarden\snakegarden"
    RMDir "$LOCALAPPDATA\snakegarden"
SectionEnd
