#!/bin/sh
# Gathers a site that is complete on any static host: site.sh FOLDER SITE_URL ROOMS_URL
set -eu
site=$1
for address in "$2" "$3"; do
    if [ -n "$address" ] && ! echo "$address" | grep -Eqx 'https?://[][A-Za-z0-9._~:/%-]+'; then
        echo "An address is written as in https://school.example/snake/, not '$address'." >&2
        exit 2
    fi
done

rm -rf "$site"
mkdir -p "$site/lab"
cp -R build/web/. build/ouro.html "$site"
cp -R build/share/ouro/compiler "$site/lab"
node tools/lab/models.js "$site"
# Without this file, GitHub Pages leaves out every name that starts with an underscore.
touch "$site/.nojekyll"
sed -i -e "s|^  site_url: \"\"|  site_url: \"$2\"|" "$site/config.js" "$site/ouro.html"
sed -i -e "s|^  rooms_url: \"\"|  rooms_url: \"$3\"|" "$site/config.js"
echo "The site is in $site/"
