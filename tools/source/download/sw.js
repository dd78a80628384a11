// Takes the place of the site's service worker, whose offline copy would hide a learner's edits.
