# With --root, a repository that is no workspace fails, and the shipped data is not checked in its place.
- id: transcribe-lint
  name: Lint the AX.25 transcriptions
  description: Fails on a structural fault that is not marked as drawn.
  entry: transcribe --root . check lint
  language: python
  files: ^editions/
  pass_filenames: false
- id: transcribe-errata
  name: Check the AX.25 errata and triage
  description: Fails on a record that the transcriptions contradict, or a difference that is not triaged.
  entry: transcribe --root . check errata triage
  language: python
  files: ^(editions|errata|scenarios)/
  pass_filenames: false
