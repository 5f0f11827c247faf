- id: semroles-validate
  name: semroles validate
  description: Check semantic-role lexicons, mappings and corpora with SHACL.
  entry: semroles validate --allow-empty
  language: python
  files: '\.(xml|json|tsv|txt|conll|conllu)$'
  # One run for all files, so that an id which two of them define is found.
  require_serial: true
