#!/bin/sh
# Fails if an import in the client breaks the layers, or a folder holds too many modules.
set -eu
cd "$(dirname "$0")/../.."

MOST_MODULES=18

npx depcruise --config client-web/layers.mjs --output-type err-long client-web/src

find client-web/src -name '*.ts' -o -name '*.tsx' | sed 's|/[^/]*$||' | sort | uniq -c |
	awk -v most="$MOST_MODULES" '
		$1 > most { print $2 " holds " $1 " modules. Split it: the most is " most "."; failed = 1 }
		END { exit failed }'
