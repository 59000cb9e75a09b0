python: "3.10"
conda: [jinja2=2.11.3]
then:
  - shell: micromamba install -qy -p $PREFIX -c conda-forge --no-deps markupsafe=2.1.5
trigger: import jinja2
fails_with: soft_unicode
expect: jinja2-needs-soft-unicode
