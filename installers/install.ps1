# Installs Bellboard's binary on Windows. The release workflow fills in $repository and $version.
#
#   BELLBOARD_INSTALL_DIR   the folder to install in, ~\.local\bin by default
#   BELLBOARD_RELEASE_URL   another place that holds the release's files
#
# It is all one block, so a script that was cut off does not parse, and nothing that it defines stays
# in the user's session. It throws instead of exiting, which under `iex` would close that session.

& {
    $ErrorActionPreference = 'Stop'

    $repository = '@REPOSITORY@'
    $version = '@VERSION@'

    function Stop-Install($reason) {
        throw "Bellboard was not installed. $reason"
    }

    function Get-Processor {
        # A 32-bit PowerShell is told of the real processor in a variable of its own.
        $name = $env:PROCESSOR_ARCHITEW6432
        if (-not $name) { $name = $env:PROCESSOR_ARCHITECTURE }
        switch ($name) {
            'AMD64' { 'x64' }
            'ARM64' { 'arm64' }
            default { Stop-Install "There is no package for the processor $name." }
        }
    }

    function Save-ReleaseFile($name, $staging) {
        $releaseUrl = $env:BELLBOARD_RELEASE_URL
        if (-not $releaseUrl) { $releaseUrl = "$repository/releases/download/v$version" }
        $client = New-Object Net.WebClient
        try {
            $client.DownloadFile("$releaseUrl/$name", (Join-Path $staging $name))
        } catch {
            $cause = $_.Exception.GetBaseException().Message
            Stop-Install "Could not download $releaseUrl/$name. $cause"
        } finally {
            $client.Dispose()
        }
    }

    function Assert-Checksum($name, $staging) {
        $expected = $null
        foreach ($line in Get-Content -LiteralPath (Join-Path $staging 'SHA256SUMS')) {
            $checksum, $file = -split $line
            if ($file -eq $name) { $expected = $checksum }
        }
        if (-not $expected) { Stop-Install "The release's SHA256SUMS does not list $name." }
        # Windows PowerShell lacks Get-FileHash when PowerShell 7 has passed on its module path.
        $bytes = [IO.File]::ReadAllBytes((Join-Path $staging $name))
        $hash = [Security.Cryptography.SHA256]::Create().ComputeHash($bytes)
        $actual = [BitConverter]::ToString($hash).Replace('-', '')
        if ($actual -ne $expected) { Stop-Install "$name does not match its checksum. Try again." }
    }

    function Expand-Package($name, $staging) {
        # Git has a tar too, which may come first on the PATH.
        $tar = Join-Path $env:SystemRoot 'System32\tar.exe'
        if (-not (Test-Path -LiteralPath $tar)) { Stop-Install "$tar is missing. Update Windows." }
        # The folder's name may have letters that tar cannot take as an argument.
        Push-Location -LiteralPath $staging
        try {
            & $tar -xzf $name
        } finally {
            Pop-Location
        }
        if ($LASTEXITCODE -ne 0) { Stop-Install "Could not unpack $name." }
    }

    function Assert-Runs($binary) {
        try {
            & $binary --version | Out-Null
        } catch {
            Stop-Install "Windows does not let the binary start. $($_.Exception.Message)"
        }
        if ($LASTEXITCODE -ne 0) { Stop-Install 'The binary does not run here.' }
    }

    # A running program cannot be overwritten or deleted, but it can be renamed.
    function Move-Binary($source, $destination) {
        $aside = "$destination.old-$([Guid]::NewGuid())"
        try {
            if ([IO.File]::Exists($destination)) { [IO.File]::Move($destination, $aside) }
            [IO.File]::Move($source, $destination)
        } catch {
            $cause = $_.Exception.GetBaseException().Message
            if ([IO.File]::Exists($aside)) { [IO.File]::Move($aside, $destination) }
            Stop-Install "Could not replace $destination. $cause"
        }
    }

    function Remove-OldBinaries($folder) {
        foreach ($old in [IO.Directory]::GetFiles($folder, 'bellboard.exe.old-*')) {
            # One that still runs is left for the next install.
            Remove-Item -LiteralPath $old -Force -ErrorAction SilentlyContinue
        }
    }

    function Write-Report($folder, $binary) {
        Write-Host "Bellboard $version is installed as $binary."
        $foldersOnPath = $env:PATH -split ';' | ForEach-Object { $_.TrimEnd('\') }
        if ($foldersOnPath -notcontains $folder.TrimEnd('\')) {
            Write-Host "$folder is not on your PATH. To add it, search the Start menu for"
            Write-Host '"Edit environment variables for your account", and then open a new terminal.'
            return
        }
        $first = Get-Command bellboard -ErrorAction SilentlyContinue
        if ($first -and $first.Source -ne $binary) {
            Write-Host "$($first.Source) comes first on your PATH. Remove it to use the new one."
        }
    }

    if ($version.StartsWith('@')) {
        Stop-Install 'This is the template. Use the install.ps1 that is attached to a release.'
    }
    if ($env:OS -ne 'Windows_NT') { Stop-Install 'On Linux and macOS, run install.sh.' }
    $package = "bellboard-$version-win32-$(Get-Processor)"

    $folder = $env:BELLBOARD_INSTALL_DIR
    if (-not $folder) { $folder = Join-Path $env:USERPROFILE '.local\bin' }
    $folder = $ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($folder)
    $binary = Join-Path $folder 'bellboard.exe'

    # It is on the same drive as the binary, so that moving a file out of it is a rename.
    $staging = Join-Path $folder ".bellboard-install-$([Guid]::NewGuid())"
    try {
        [IO.Directory]::CreateDirectory($staging) | Out-Null
    } catch {
        Stop-Install "Could not write to $folder. Set BELLBOARD_INSTALL_DIR to a folder of your own."
    }

    try {
        Save-ReleaseFile 'SHA256SUMS' $staging
        Save-ReleaseFile "$package.tar.gz" $staging
        Assert-Checksum "$package.tar.gz" $staging
        Expand-Package "$package.tar.gz" $staging
        $unpacked = Join-Path $staging "$package\bellboard.exe"
        Assert-Runs $unpacked
        Move-Binary $unpacked $binary
    } finally {
        Remove-Item -LiteralPath $staging -Recurse -Force -ErrorAction SilentlyContinue
    }
    Remove-OldBinaries $folder
    Write-Report $folder $binary
}
