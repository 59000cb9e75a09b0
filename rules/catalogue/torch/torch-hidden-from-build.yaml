id: torch-hidden-from-build
title: A package imports torch while it is built, and the isolated build has none
severity: error
withdrawn: build-lacks-module finds this for any package and any module, and gives the command.
