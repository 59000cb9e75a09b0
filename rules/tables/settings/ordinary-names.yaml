# User and host names that are also ordinary words in a report. They are hidden only where they name a home or a host.
source: the default users and hosts of common images and services
rows:
  - key: names
    names: [root, user, users, admin, administrator, ubuntu, debian, fedora, centos, alpine, linux, windows, docker,
            runner, worker, server, client, desktop, laptop, master, default, localhost, python, python3, conda, venv,
            env, home, app, lib, usr, bin, opt, tmp, src, data, test, tests, build, local, project, workspace, jovyan,
            jupyter, vscode, kaggle, nvidia, cuda, gpu, cpu, pytorch, tensorflow, torch, tensordoctor]
