global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [rules.yml]

scrape_configs:
  - job_name: streamd
    static_configs:
      - targets: ["127.0.0.1:9570"]
    # If the daemon listens beyond loopback, put the output of `streamd keys token --scrape` in a file:
    # authorization: {credentials_file: scrape.token}
