# The worker's protocol from a shell script. The image needs sh and curl.
apiVersion: elastic-controller.io/v1alpha1
kind: WorkerPool
metadata:
  name: shell
  labels:
    kueue.x-k8s.io/queue-name: team-a
spec:
  maxWorkers: 2
  template:
    metadata:
      # Only for the sandbox, which then runs the command as a local process.
      annotations: {sandbox.elastic-controller.io/run-locally: "true"}
    spec:
      containers:
        - name: worker
          image: registry.example/tools:v1
          resources:
            limits: {nvidia.com/gpu: "1"}
          command: [sh, -c]
          args:
            - |
              trap 'exit 143' TERM
              if [ -n "$WORKER_POOL_CA_CERTS" ]; then
                echo "$WORKER_POOL_CA_CERTS" > ca.crt
                export CURL_CA_BUNDLE=ca.crt
              fi
              call() {
                echo "Authorization: Bearer `cat "$WORKER_POOL_TOKEN_FILE"`" |
                  curl --silent --noproxy '*' --max-time 45 --retry 1000 --retry-delay 1 --retry-all-errors \
                    --header @- "$@"
              }
              echo "the set-up goes here"
              while :; do
                status=`call --request POST --output event.json --dump-header headers --write-out '%{http_code}' \
                  "$WORKER_POOL_URL/claim"`
                [ "$status" = 200 ] || { [ "$status" = 204 ] || sleep 1; continue; }
                attempt=${WORKER_POOL_URL%/v1/*}`sed -n 's/^[Ll]ocation: //p' headers | tr -d '\r'`
                call --data-binary "started" "$attempt/progress"
                # The work: event.json in, a result on standard output, the log on standard error.
                if { echo "counting bytes" >&2; wc -c < event.json; } > result 2> output
                then outcome=succeeded; else outcome=failed; fi
                if [ `wc -c < result` -gt 65536 ]; then
                  echo "Its result is above 64 KiB: write it to a volume, and report where it is" > result
                  outcome='failed?retry=false'
                fi
                tail -c 65536 output > log
                call --data-binary @log "$attempt/log?offset=0"
                call --data-binary @result "$attempt/$outcome"
              done
